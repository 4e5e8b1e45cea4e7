yendor_library(game dungeon)

# The model declares tables that the rules and commands define, so the layers are linked as one archive.
foreach(layer model perception view rules commands)
    add_subdirectory(${layer})
    target_sources(game PRIVATE $<TARGET_OBJECTS:game_${layer}_layer>)
endforeach()
