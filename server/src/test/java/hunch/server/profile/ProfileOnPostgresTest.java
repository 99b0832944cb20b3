package hunch.server.profile;

import hunch.server.testing.Storage;

class ProfileOnPostgresTest extends ProfileTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
