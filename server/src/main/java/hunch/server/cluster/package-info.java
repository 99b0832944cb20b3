/**
 * Several servers as one. Each study's play runs on one node, which the others relay its players to. PostgreSQL says which
 * nodes are alive and which has each study; Hazelcast lets them find each other's event bus.
 */
package hunch.server.cluster;
