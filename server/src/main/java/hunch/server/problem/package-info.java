/** A study's problems in each game: their votes, their standing, and which to ask next. */
package hunch.server.problem;
