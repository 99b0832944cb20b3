/** Text analytics on plain values, with no server, JSON or SQL. Start from {@link hunch.analytics.English}. */
package hunch.analytics;
