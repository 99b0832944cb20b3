/** The envelope of every model file. */
package hunch.analytics.file;
