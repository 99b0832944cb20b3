/** English text as sentences and tagged tokens. Offsets are indices into the Java string that was given. */
package hunch.analytics.text;
