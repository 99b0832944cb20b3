/** A researcher's own say in a study: its features, and the problems that are disputed or reported. */
package hunch.server.curation;
