nothing-here = 这个网址没有内容
nothing-here-help = 网址可能不完整或有误，也可能指向不存在的日期或步骤。
afresh = 重新打开页面
