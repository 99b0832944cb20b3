/** The database and the one writer of play. Each feature keeps its own SQL. */
package hunch.server.storage;
