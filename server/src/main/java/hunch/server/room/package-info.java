/** Runs matches: seats, clocks and stand-ins around the pure engine, and a commit before every reveal. */
package hunch.server.room;
