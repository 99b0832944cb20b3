/** From the votes on a problem to its accepted answers (Chan 2009, section 4.2.4). */
package hunch.engine.extraction;
