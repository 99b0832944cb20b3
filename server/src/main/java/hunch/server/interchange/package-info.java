/** Other tools' formats for annotated text, each read and written in one place. Offsets count code points in all of them. */
package hunch.server.interchange;
