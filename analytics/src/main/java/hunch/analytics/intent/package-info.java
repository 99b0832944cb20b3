/** Whether a post's writer wants to buy something: the method of Gupta et al. (2014), and a better default. */
package hunch.analytics.intent;
