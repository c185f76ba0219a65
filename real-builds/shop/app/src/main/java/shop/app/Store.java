package shop.app;

import dev.tenon.annotation.Toolset;
import shop.library.Shelf;

@Toolset
class Store extends Shelf<Item> {
    @Override
    public Item find(int index) {
        return new Item("A-" + index, 1);
    }
}
