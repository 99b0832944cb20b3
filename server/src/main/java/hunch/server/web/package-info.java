/** What every HTTP response shares, and the client's files. */
package hunch.server.web;
