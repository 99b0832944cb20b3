/** OpinionMatch, the output-agreement game (Chan 2009, section 4.5.1). */
package hunch.engine.opinionmatch;
