package hunch.server.intent;

import hunch.server.testing.Storage;

class PostsOnPostgresTest extends PostsTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
