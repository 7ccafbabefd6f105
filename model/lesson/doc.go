// Package lesson is the classroom. It has three parts, and each file's name begins with that of its part.
//
//   - lesson: guided lessons, which are read from TOML. Start at [Lesson].
//   - marking: the marking of homework. [Check] marks a student's table of a whole run, and [Prediction.Mark]
//     their answer for one step. Both allow for rounding, and name the likely slip.
//   - worksheet: exercises to work by hand. [Exercises] makes them, and [WriteSheet] writes them out.
//
// docs/classroom.md describes all three as a teacher sees them.
package lesson
