package dev.tenon.jdbc;

import dev.tenon.store.RunStore;

class MemoryStoreTest extends StoreContract {
    private final RunStore store = RunStore.inMemory();

    @Override
    RunStore open() {
        return store;
    }
}
