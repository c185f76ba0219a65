package dev.tenon.jdbc;

import dev.tenon.store.RunStore;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest extends StoreContract {
    @TempDir
    Path folder;

    @Override
    RunStore open() {
        return RunStore.inFolder(folder);
    }
}
