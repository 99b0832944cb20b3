/** Simulated players, who reach a server as any client does and know nothing that it does not send them. */
package hunch.server.simulation;
