package hunch.server.moderation;

import hunch.server.testing.Storage;

class ModerationOnPostgresTest extends ModerationTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
