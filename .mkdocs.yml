site_name: cardkit
theme:
  name: readthedocs
  highlightjs: false  # it would come from another host
extra_css: [manual.css]
validation:
  omitted_files: warn
  anchors: warn
not_in_nav: quick-start-ja.md  # an old address, which points to ja/
nav:
  - Home: index.md
  - 日本語マニュアル:
      - はじめに: ja/index.md
      - ja/install.md
      - ja/web.md
      - ja/check.md
      - ja/build.md
      - ja/play.md
      - ja/event.md
      - ja/rakutan.md
  - Players:
      - web.md
      - web-play.md
      - terminal-play.md
      - decklists.md
      - building.md
      - tuning.md
      - rso-rules.md
  - Organisers:
      - entries.md
      - rulesets.md
  - Rakutan owners:
      - rakutan.md
      - rakutan-variants.md
      - rakutan-play.md
  - Tool authors:
      - tools.md
      - rso-play.md
      - http-api.md
  - Designers and researchers:
      - cards.md
      - writing-cards.md
      - simulating.md
      - rl.md
  - Reference:
      - glossary.md
      - api.md
      - speed.md
      - architecture.md
markdown_extensions:
  - toc:
      # The default drops Japanese from the anchors of headings.
      slugify: !!python/name:markdown.extensions.toc.slugify_unicode
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            show_root_heading: true
            show_if_no_docstring: true  # or plain fields, such as a spell's cost, are left out
            show_source: false
            show_signature_annotations: true
            separate_signature: true
            members_order: source
            filters: ["!^_", "!^names$"]
