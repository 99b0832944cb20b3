/** The command line. Results go to standard output and all else to standard error. */
package hunch.server.cli;
