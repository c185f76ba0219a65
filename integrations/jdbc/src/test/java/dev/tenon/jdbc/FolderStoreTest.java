package dev.tenon.jdbc;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

import dev.tenon.store.RunStore;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    RunStore open() {
        return RunStore.inFolder(folder);
    }
}
