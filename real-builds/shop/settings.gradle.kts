rootProject.name = "shop"
include("library", "app")
