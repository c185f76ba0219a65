package shop.app;

import dev.tenon.annotation.Toolset;
import shop.library.Clock;

@Toolset({Store.class, Post.class, Orders.class, Clock.class})
class Desk {}
