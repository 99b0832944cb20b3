/** One playing of a game, as an immutable value. There is no clock, thread, I/O or unseeded chance here. */
package hunch.engine.match;
