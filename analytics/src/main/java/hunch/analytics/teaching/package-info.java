/** What people have agreed on, put to use on texts that they never saw. */
package hunch.analytics.teaching;
