package shop.app;

/**
 * Something for sale.
 *
 * @param sku the code on its label
 */
record Item(String sku, int count) {}
