package hunch.server;

/** Takes what must be closed when the server stops. */
interface Keeper {
    <T extends AutoCloseable> T keep(T resource);
}
