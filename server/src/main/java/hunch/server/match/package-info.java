/** Runs matches: seats, dealing, stand-ins, and storing each result before it is shown. */
package hunch.server.match;
