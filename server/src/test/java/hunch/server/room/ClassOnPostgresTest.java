package hunch.server.room;

import hunch.server.testing.Storage;

class ClassOnPostgresTest extends ClassTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
