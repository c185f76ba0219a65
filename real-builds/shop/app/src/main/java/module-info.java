module shop.app {
    requires shop.library;
    requires static lombok;
}
