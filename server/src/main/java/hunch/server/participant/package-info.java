/** Players' consent to a study, and those who come to it from Prolific. */
package hunch.server.participant;
