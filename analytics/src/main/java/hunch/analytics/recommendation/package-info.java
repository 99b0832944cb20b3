/** Which pages to offer whom: the method of Chan (2009, chapter 5), and a better default. */
package hunch.analytics.recommendation;
