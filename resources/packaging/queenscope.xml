<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-queenscope-lesson">
    <comment>Queenscope lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="queenscope"/>
    <glob pattern="*.queens"/>
  </mime-type>
</mime-info>
