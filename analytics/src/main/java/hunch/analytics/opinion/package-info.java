/** What a sentence says about which feature. */
package hunch.analytics.opinion;
