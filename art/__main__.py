from art.files import STATIC, drawings

for name, drawing in drawings().items():
    target = STATIC / name
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(drawing, encoding="utf-8", newline="\n")
    print(target)
