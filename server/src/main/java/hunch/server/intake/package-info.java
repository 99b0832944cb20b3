/** From a researcher's file to a study: upload, preview and import. */
package hunch.server.intake;
