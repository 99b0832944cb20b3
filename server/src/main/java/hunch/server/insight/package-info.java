/** What the mined and the accepted opinions say together: the insights page, its report, and the mined export. */
package hunch.server.insight;
