position = 先看全貌
another-position = 另一种情形
link = 逐环推理
payoff = 打开局面
look = 看哪里
pattern = 找到结构
proof = 得出结论

opening-of-single = 一步步看看它是怎么找到的。
opening-with-all-notes = 红色的笔记可以删去。一步步看看为什么。
opening-with-fewer-notes = 更简单的步骤已经删去了一些笔记。红色的也可以删去，一步步看看为什么。

naked-payoff = 现在{ $cell }只剩一个候选数。填入{ $digit }，就又能往下做了。
hidden-payoff = 现在{ $house }的{ $digit }只能填在{ $cell }。把它填上，就又能往下做了。
