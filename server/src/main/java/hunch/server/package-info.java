/** The one place that wires the server together. */
package hunch.server;
