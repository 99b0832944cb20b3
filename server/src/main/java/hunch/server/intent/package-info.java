/** Purchase intent on the server's side: files of posts, and a study's loop of play, retraining and ranking. */
package hunch.server.intent;
