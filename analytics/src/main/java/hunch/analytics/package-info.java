/** Text analytics on plain values, with no server, JSON or SQL. docs/java.md shows where to start. */
package hunch.analytics;
