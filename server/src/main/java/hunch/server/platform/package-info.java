/** What every feature stands on: JSON, time, ids, secrets, threads, and the one way to say no. */
package hunch.server.platform;
