<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-perceptron-lab">
    <comment>Perceptron Lab file</comment>
    <comment xml:lang="zh_CN">Perceptron Lab 实验文件</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.perceptronlab.PerceptronLab"/>
    <glob pattern="*.plab"/>
  </mime-type>
</mime-info>
