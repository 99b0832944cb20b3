/** The annotated text record, whose offsets count code points, to and from the analytics' values, whose offsets do not. */
package hunch.server.annotation;
