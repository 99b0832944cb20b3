package hunch.server.bookmark;

import hunch.server.testing.Storage;

class BookmarksOnPostgresTest extends BookmarksTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
