/** TagTwins, the input-agreement game, which harvests tags for web pages. */
package hunch.engine.tagtwins;
