/** Reads people's files of texts: plain text, CSV, TSV and JSON Lines, gzipped or not. */
package hunch.server.input;
