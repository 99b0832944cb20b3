/** The parts that a game is defined from: Definitions 1 to 4 of Chan (2009), section 4.2.1. */
package hunch.engine.model;
